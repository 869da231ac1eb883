"""Media as bytes."""

import base64

from support import refused

PDF = b"%PDF-1.4" + bytes(range(256)) * 20


def with_file(url):
    return {"role": "user", "content": [{"type": "file", "file": {"filename": "a.pdf", "file_data": url}}]}


def test_a_file_goes_in_and_out_as_bytes(store):
    chat = store.conversation("c")
    upload = chat.upload(memoryview(PDF))
    chat.append(with_file(upload.url))
    assert chat.messages() == [with_file("data:application/pdf;base64," + base64.b64encode(PDF).decode())]
    assert chat.entries(media="ref")[0].message == with_file(upload.url)
    media = chat.media(upload.ref)
    assert (media, media.media_type) == (PDF, "application/pdf")
    with refused("invalid"):
        chat.upload("a.pdf")
