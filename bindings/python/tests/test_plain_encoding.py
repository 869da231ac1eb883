import collections
import enum
import json

import pytest

from turnstore import _native


class Role(str, enum.Enum):
    USER = "user"


def test_plain_values_are_written_as_json_writes_them():
    text = "".join(map(chr, [*range(0x100), 0x2028, 0xFFFF, 0x1F600]))
    value = {"a": [text, 0, -(2**63), 2**63 - 1, True, False, None, [], {}], text: {"": [[1]]}}
    assert _native.encode_plain(value) == json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


@pytest.mark.parametrize("other", [1e16, 2**63, "\ud83d", {1: 2}, (1,), b"x", Role.USER, collections.OrderedDict(a=1)])
def test_all_else_is_left_to_json(other):
    assert _native.encode_plain({"a": [other]}) is None


def test_a_list_that_holds_itself_is_left_to_json():
    endless = []
    endless += [endless, endless]
    assert _native.encode_plain(endless) is None
