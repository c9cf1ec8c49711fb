from playwright.sync_api import expect


def test_the_api_docs_load_from_this_server_alone(page, node):
    asked = []
    page.on("request", lambda request: asked.append(request.url))

    page.goto("/docs")
    page.locator("#operations-referee-report").click()

    expect(page.get_by_text("Request body")).to_be_visible()
    expect(page.locator(".opblock-section-request-body")).to_contain_text('"type": "kickoff"')
    expect(page.locator(".responses-table")).to_contain_text('"version"')
    assert f"{node.url}/openapi.json" in asked
    assert [url for url in asked if not url.startswith((node.url, "data:"))] == []
