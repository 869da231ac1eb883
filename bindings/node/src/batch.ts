// The steps of a batch: a conversation's writes, described and not run.

import type { BatchStep } from "./common.js";
import { TurnstoreError } from "./errors.js";
import { operations } from "./generated/catalog.js";
import type { Batch } from "./generated/methods.js";
import { type Operation, readArguments } from "./operation.js";
import { camelCase } from "./shapes.js";

/** The result of each step. */
export type BatchResults<Steps extends readonly BatchStep[]> = {
  -readonly [Index in keyof Steps]: Steps[Index] extends BatchStep<infer Result> ? Result : never;
};

export class PreparedStep {
  readonly operation: Operation;
  readonly args: Record<string, unknown>;

  constructor(operation: Operation, given: unknown[]) {
    this.operation = operation;
    this.args = readArguments(operation, given).args;
  }
}

const builder = Object.fromEntries(
  Object.values<Operation>(operations.conversation)
    .filter((operation) => operation.step)
    .map((operation) => [camelCase(operation.name), (...given: unknown[]) => new PreparedStep(operation, given)]),
);

export function batchSteps(describe: (step: Batch) => unknown): PreparedStep[] {
  const steps = typeof describe === "function" ? describe(builder as unknown as Batch) : undefined;
  if (Array.isArray(steps) && steps.every((step) => step instanceof PreparedStep)) return steps;
  throw new TurnstoreError("invalid", "batch: call it as batch((step) => [step.append(message), ...])");
}
