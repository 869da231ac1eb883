"""The OpenAI Agents SDK's sessions in turnstore. It needs the extra `turnstore[openai-agents]`."""

from ._session import TurnstoreSession
from ._turn import run_in_turn, stream_in_turn

__all__ = ["TurnstoreSession", "run_in_turn", "stream_in_turn"]
