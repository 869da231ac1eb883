// The parts of the API's results that the page reads. /openapi.json describes them in full.

export interface Grant {
  namespace: string;
  admin: boolean;
  read_only: boolean;
  private_summaries: boolean;
}

export interface Page<T> {
  items: T[];
  cursor: string | null;
}

export interface Conversation {
  id: string;
  status: string;
  message_count: number;
  created_at: string;
  updated_at: string;
  last_user_message: string | null;
  contact: string | null;
  contact_name: string | null;
  turn: string | null;
  metadata: Record<string, unknown>;
}

export interface Contact {
  id: string;
  name: string | null;
  conversations: number;
  updated_at: string;
}

export interface Hit {
  conversation: string;
  seq: number;
  snippet: string;
  matches: string[];
}

export interface Usage {
  input_tokens: number;
  output_tokens: number;
  cache_read_tokens: number;
  cache_write_tokens: number;
}

export interface UsageRow extends Usage {
  model: string | null;
  day: string | null;
  seq: number | null;
  calls: number;
}

export type Call = { type: "call"; id: string; name: string; text: string };
export type Result = { type: "result"; id: string; name: string; is_error: boolean; blocks: Block[] };
export type Media = {
  type: "media";
  text: string;
  image: string | null;
  url: string | null;
  data: string | null;
  ref: string | null;
  name: string | null;
  media_type: string | null;
};
export type Style = { kind: string; start: number; end: number; url?: string };
export type Block = { type: "text" | "reasoning" | "other"; text: string; styles?: Style[] } | Media | Call | Result;

export interface Entry {
  seq: number;
  id: string;
  version: number;
  version_count: number;
  metadata: Record<string, unknown> | null;
  created_at: string;
  format: string;
  role: string;
  partial: boolean;
  transient: string | null;
  sender: string | null;
  origin: string | null;
  model: string | null;
  stop_reason: string | null;
  usage: Usage | null;
  blocks: Block[];
}

export interface Change {
  rule: string;
  seq: number | null;
  last_seq?: number | null;
  seqs?: number[];
  whole?: boolean;
  detail: string;
}

export interface Passage {
  conversation: string;
  seq: number;
  role: string;
  sender: string | null;
  created_at: string;
  text: string;
}

export interface Recalled {
  passages: Passage[];
  warning: string | null;
}

export interface Context {
  recalled?: Recalled | null;
  request: Record<string, unknown>;
  tokens: number;
  estimated: boolean;
  breakdown: Record<string, number>;
  repairs: Change[];
  left_out: Change[];
  compaction_due: boolean;
}

export interface PastRequest {
  options: Record<string, string | number | boolean>;
  context: Context | null;
  missing: string[];
  previous_seq: number | null;
  previous_at: string | null;
  difference: {
    section: string | null;
    seq: number | null;
    detail: string;
    before: string | null;
    after: string | null;
  } | null;
}

export interface Approval {
  id: string;
  name: string;
  arguments: unknown;
  state: string;
  reason: string | null;
}

export interface Turn {
  approvals: Approval[];
  waiting_for: unknown;
  id: string;
  conversation_id: string;
  state: string;
  attempt: number;
  expired: boolean;
  due_at: string | null;
  worker: string | null;
  error: string | null;
  created_at: string;
  updated_at: string;
}

export interface Delivery {
  id: string;
  conversation_id: string;
  channel: string;
  state: string;
  attempt: number;
  error: string | null;
  expired: boolean;
  reason: string | null;
  updated_at: string;
  payload: unknown;
}

export interface Input {
  id: string;
  created_at: string;
  due_at: string | null;
  wake: boolean;
  sender: string | null;
  message: unknown;
}

export interface StoreEvent {
  cursor: number;
  conversation: string | null;
  kind: string;
  created_at: string;
  data: {
    id?: string;
    seq?: number;
    first_seq?: number;
    last_seq?: number;
    partial?: boolean;
    attempt?: number;
    worker?: string | null;
    error?: string | null;
  };
}
