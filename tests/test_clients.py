import json
import os
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import anyio
import jsonschema
import openapi_spec_validator
import pytest
from mcp import Client, StdioServerParameters

TOOLS = {"trace", "audit", "show", "search", "parallels", "footnote", "chain", "narrator"}


@pytest.mark.parametrize(
    ("mode", "version"),
    [("legacy", "2025-11-25"), ("auto", "2026-07-28"), ("2026-07-28", "2026-07-28")],
)
def test_the_official_mcp_client_lists_and_calls_the_tools(takhrij, example, mode, version):
    async def converse():
        server = StdioServerParameters(
            command=takhrij[0], args=[*takhrij[1:], "mcp"], env=dict(os.environ)
        )
        async with Client(server, mode=mode) as session:
            assert session.protocol_version == version
            assert {tool.name for tool in (await session.list_tools()).tools} == TOOLS

            async def call(name, text):
                result = await session.call_tool(name, {"text": text})
                assert not result.is_error, result
                assert len(result.content[0].text) < 8000
                return result.structured_content

            traced = await call("trace", example("abu-salma"))
            assert traced["source"]["citation"].startswith("Mi'at Manqaba, no. 17")
            assert traced["citations"][0]["status"] == "confirmed"
            assert "2:285" in traced["source"]["verses"]
            audited = await call("audit", "قال رسول الله ﷺ: «إنما الأعمال بالنيات»")
            assert [quote["status"] for quote in audited["quotes"]] == ["exact"]
            ref = traced["source"]["ref"]
            assert (await call("show", ref))["reports"][0]["ref"] == ref
            earliest = (await call("parallels", ref))["earliest"]
            assert earliest["citation"].startswith("Muqtadab al-Athar")
            footnote = await call("footnote", "إنما الأعمال بالنيات")
            assert "al-Bukhari (1" in footnote["clauses"][0]["text"]
            china = (await call("trace", "Seek knowledge even in China"))["standing"]
            assert "Ibn Hibban" in china["caution"]
            assert "علي بن سنان" in (await call("chain", ref))["chains"][0][1]["name"]
            assert (await call("narrator", "Aban b. Taghlib"))["people"][0]["entries"]
            assert len((await call("search", "neighbour"))["hits"]) == 10
            assert (await session.call_tool("trace", {})).is_error

            # Calls take turns, so the last is answered only if the long one was stopped.
            rows = (f"The baker sold {count} loaves by the gate.\n\n" for count in range(50_000))
            with anyio.move_on_after(1) as waiting:
                await session.call_tool("audit", {"text": "".join(rows), "each_paragraph": True})
            assert waiting.cancelled_caught
            assert (await call("show", ref))["reports"][0]["ref"] == ref

    # The browser's tests keep an event loop running on this thread.
    with ThreadPoolExecutor() as thread:
        thread.submit(anyio.run, converse).result()


def test_the_openapi_document_is_valid_and_describes_real_answers(address, example):
    def get(path):
        return json.load(build_opener(ProxyHandler({})).open(address + path.lstrip("/")))

    document = get("/api/openapi.json")
    openapi_spec_validator.validate(document)
    paste = example("abu-salma")
    ref = get("/api/trace?" + urlencode({"text": paste}))["matches"][0]["ref"]
    texts = {"narrator": "أبان بن تغلب", "search": "neighbour", "chain": ref, "show": "Tirmidhi 1"}
    texts["library/show"] = "Kamal al-Din"
    del document["paths"]["/api/audit/file"]
    for path, operations in document["paths"].items():
        takes_text = any(field["name"] == "text" for field in operations["get"]["parameters"])
        text = texts.get(path.removeprefix("/api/"), paste)
        answer = get(path + ("?" + urlencode({"text": text}) if takes_text else ""))
        schema = operations["get"]["responses"]["200"]["content"]["application/json"]["schema"]
        jsonschema.Draft202012Validator({**schema, "components": document["components"]}).validate(
            answer
        )
