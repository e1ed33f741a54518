"""What a person does at the page."""

import json

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect


def send(page, message):
    page.get_by_placeholder("Ask a question").fill(message)
    page.keyboard.press("Enter")


def ask(page, message, expected):
    send(page, message)
    expect(page.locator("#unanswered")).to_be_empty()
    answer = page.locator("#transcript .exchange").last
    expect(answer).to_contain_text(expected)
    return answer


def press(within, name):
    within.get_by_role("button", name=name).click()


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page.locator(f"#{name.lower()}")


def unfolded(within, text):
    row = within.locator("details", has_text=text)
    row.locator("summary").first.get_by_text(text).click()
    return row


def downloaded(within, name):
    with within.page.expect_download() as download:
        press(within, name)
    return download.value.path().read_text("utf-8-sig")


def upload(page, **texts):
    data = tab(page, "Data")
    files = [{"name": f"{n}.csv", "mimeType": "text/csv", "buffer": t.encode()} for n, t in texts.items()]
    data.get_by_label("Your files", exact=True).set_input_files(files)
    press(data, "Preview")
    return data


def refusal(page, action, **fields):
    """Press a button that the page does not offer this visitor."""
    page.locator("#chat").evaluate(
        """(chat, dataset) => {
          const button = chat.appendChild(document.createElement("button"));
          Object.assign(button.dataset, dataset);
          button.click();
        }""",
        {"action": action, "fields": json.dumps(fields)},
    )
    return page.locator("#toast.bad:visible").inner_text()
