"""What the browser tests share: messages, places in the page, and a network that is slow or fails."""

import json


def user(content):
    return {"role": "user", "content": content}


def assistant(content):
    return {"role": "assistant", "content": content}


def message(page, seq):
    return page.locator(f'[data-seq="{seq}"]')


def section(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title))


def delay_requests(page, path, milliseconds):
    """Holds back each request whose address has `path` in it. Call it before the page opens."""
    page.add_init_script(f"""{{
        const direct = fetch;
        window.fetch = async (url, options) => {{
            if (url.includes({json.dumps(path)})) await new Promise((resume) => setTimeout(resume, {milliseconds}));
            return direct(url, options);
        }};
    }}""")


def fail_next_request(page, pattern):
    """Drops the next request that matches, and gives a list that then holds its address."""
    dropped = []
    page.route(pattern, lambda route: (dropped.append(route.request.url), route.abort()), times=1)
    return dropped
