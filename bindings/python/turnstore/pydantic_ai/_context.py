"""The capability that builds each request of an agent."""

import dataclasses
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelResponse
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.models.fallback import FallbackModel

from .._adapting import Namespace, Source, as_tool
from ._store import FORMAT


class TurnstoreContext(AbstractCapability[Any]):
    """Gives each model call the repairs, the budget, and the pins and notes of the run's conversation.

    Unlike a `ProcessHistory`, it leaves the run's own history as it is, so nothing that it adds is stored.

    Args:
        store: A store of either kind.
        **options: Those of `Conversation.context`, such as `budget` and `recall`. The model is the agent's unless set.
    """

    def __init__(self, store: Source, **options: Any) -> None:
        self._all, self._options = Namespace("TurnstoreContext", store), options
        self._receipt: str | None = None

    async def for_run(self, ctx: RunContext[Any]) -> "TurnstoreContext":
        return TurnstoreContext(self._all.store, **self._options)

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        # This hook runs for each attempt of a `ModelFallback`. A `FallbackModel` has one request for all of its models.
        model, parameters = request_context.model, request_context.model_request_parameters
        model = model.models[0] if isinstance(model, FallbackModel) else model
        tools: list[Any] = [
            {"name": tool.name, "description": tool.description or "", "parameters": tool.parameters_json_schema}
            for tool in (*parameters.function_tools, *parameters.output_tools)
        ]
        tools += as_tool("\n\n".join(part.content for part in parameters.instruction_parts or ()))
        options = {"profile": "auto", "model": f"{model.system}:{model.model_name}", **self._options}
        context = await self._all.conversation(str(ctx.conversation_id)).context(
            messages=ModelMessagesTypeAdapter.dump_python(list(request_context.messages), mode="json"),
            format=FORMAT,
            request_format=FORMAT,
            tools=tools or None,
            **options,
        )
        self._receipt = context.receipt
        messages = ModelMessagesTypeAdapter.validate_python(context.request["messages"])
        return dataclasses.replace(request_context, messages=messages)

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: ModelResponse
    ) -> ModelResponse:
        if self._receipt:
            await self._all.conversation(str(ctx.conversation_id)).spend(self._receipt)
        return response
