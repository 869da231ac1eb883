"""LangGraph's checkpoints in turnstore. It needs the extra `turnstore[langgraph]`."""

from ._saver import TurnstoreSaver
from ._turn import in_turn

__all__ = ["TurnstoreSaver", "in_turn"]
