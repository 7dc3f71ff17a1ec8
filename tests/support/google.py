"""A stand-in for Google: a Drive app folder, and the sign-in script.

Every request is checked against the Drive v3 discovery document, and the sign-in against the
types of `@types/google.accounts`. What fails a check is refused and noted in `complaints`.
"""

import json
import re
from email import message_from_bytes
from functools import cache
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from aiohttp import web

from gamenight.tools.builder.checkout import node_modules

SCOPE = "https://www.googleapis.com/auth/drive.appdata"
FOLDER = "appDataFolder"
PREFIX = "/stand-in/"
SETTINGS = {"google": {"client_id": "test-client", "script": f"{PREFIX}gsi", "api": PREFIX}}
SCRIPT = """
window.google = { accounts: { oauth2: { initTokenClient(config) {
  return { async requestAccessToken() {
    const popup = window.open("about:blank#consent", "consent", "popup");
    if (!popup) return config.error_callback({ type: "popup_failed_to_open" });
    const types = Object.entries(config).map(([name, value]) => [name, typeof value]);
    const body = JSON.stringify({ config, types: Object.fromEntries(types) });
    const answer = await (await fetch("/stand-in/consent", { method: "POST", body })).json();
    popup.close();
    if (answer.type) config.error_callback(Object.assign(new Error("failed"), answer));
    else config.callback(answer);
  } };
} } } };
"""


@cache
def discovery():
    package = Path(find_spec("googleapiclient").origin).parent
    return json.loads((package / "discovery_cache/documents/drive.v3.json").read_bytes())


@cache
def declared(interface):
    """An interface's members, each as (whether it is required, its type)."""
    source = (node_modules(for_tests=True) / "@types/google.accounts/index.d.ts").read_text("utf-8")
    body = re.search(rf"interface {interface} .*?\n {{8}}}}", source, re.DOTALL)[0]
    members = re.findall(r"^ {12}(\w+)(\??): (.*);$", body, re.MULTILINE)
    return {name: (not optional, kind) for name, optional, kind in members}


def error(status, reason):
    return status, json.dumps({"error": {"code": status, "errors": [{"reason": reason}]}}).encode()


class StandIn:
    def __init__(self):
        self.files = {}
        """Each id's name and content."""
        self.tokens = set()
        self.page_size = 100
        self.consent = {}
        """Overrides the answer to a sign-in."""
        self.mishaps = []
        """Answers for the next requests, in place of the true ones. None lets one through."""
        self.requests = []
        self.complaints = []
        self._numbers = count(1)

    def authorise(self, scope):
        assert scope == SCOPE, f"asks for more than the app folder: {scope}"
        if "error" in self.consent or "type" in self.consent:
            return self.consent
        self.tokens.add(token := f"token-{next(self._numbers)}")
        return {"access_token": token, "scope": scope, "expires_in": "3599", **self.consent}

    def add(self, content, name="gamenight-backup.json.gz"):
        self.files[file_id := f"file-{next(self._numbers)}"] = name, content
        return file_id

    def answer(self, method, target, authorisation, content_type, body):
        """The status and body for a request, whose target starts at the API's root."""
        try:
            name, values = _checked(method, target)
            self.requests.append(name)
            if self.mishaps and (mishap := self.mishaps.pop(0)):
                return mishap
            if authorisation not in {f"Bearer {token}" for token in self.tokens}:
                return error(401, "authError")
            if "fileId" in values and values["fileId"] not in self.files:
                return error(404, "notFound")
            return getattr(self, f"_{name}")(values, content_type, body)
        except AssertionError as complaint:
            self.complaints.append(f"{method} {target}: {complaint}")
            return error(400, "badRequest")

    def _list(self, values, content_type, body):
        assert values.get("spaces") == FOLDER, "the scope reaches the app folder alone"
        wanted = re.fullmatch(r"name = '([^']*)'", values["q"])
        assert wanted, "a query that the stand-in does not know"
        ids = [file_id for file_id, (name, _) in self.files.items() if name == wanted[1]]
        start = int(values.get("pageToken", 0))
        end = start + min(self.page_size, int(values.get("pageSize", 100)))
        answer = {"files": [{"id": file_id} for file_id in ids[start:end]]}
        if end < len(ids) and "nextPageToken" in values.get("fields", "nextPageToken"):
            answer["nextPageToken"] = str(end)
        return 200, json.dumps(answer).encode()

    def _get(self, values, content_type, body):
        assert values.get("alt") == "media", "only the content is wanted"
        return 200, self.files[values["fileId"]][1]

    def _create(self, values, content_type, body):
        assert values.get("uploadType") == "multipart"
        message = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + body)
        assert message.get_content_type() == "multipart/related" and not message.defects
        about, media = message.get_payload()
        assert about.get_content_type() == "application/json"
        file = json.loads(about.get_payload())
        kinds = {"string": str, "array": list}
        for name, value in file.items():
            schema = discovery()["schemas"]["File"]["properties"].get(name)
            assert schema and isinstance(value, kinds[schema["type"]]), f"a File has no such {name}"
        assert file.get("parents") == [FOLDER], "the scope reaches the app folder alone"
        return 200, json.dumps(
            {"id": self.add(media.get_payload(decode=True), file["name"])}
        ).encode()

    def _delete(self, values, content_type, body):
        assert not body
        del self.files[values["fileId"]]
        return 204, b""

    @web.middleware
    async def middleware(self, request, handler):
        """Serves the stand-in beside a site that has `SETTINGS`."""
        if not request.path.startswith(PREFIX):
            return await handler(request)
        target = request.raw_path.removeprefix(PREFIX)
        if target == "gsi":
            self.requests.append("script")
            return web.Response(text=SCRIPT, content_type="text/javascript")
        if target == "consent":
            return web.json_response(self._consent_to(**json.loads(await request.read())))
        headers = (request.headers.get(name) for name in ("Authorization", "Content-Type"))
        status, body = self.answer(request.method, target, *headers, await request.content.read())
        return web.Response(status=status, body=body)

    def _consent_to(self, config, types):
        members = declared("TokenClientConfig")
        expected = {
            name: "function" if "=>" in kind else kind for name, (_, kind) in members.items()
        }
        faults = [name for name, kind in types.items() if expected.get(name) != kind]
        faults += [
            name for name, (required, _) in members.items() if required and name not in types
        ]
        if config["client_id"] != "test-client" or config.get("include_granted_scopes", True):
            faults.append("another client, or more scopes")
        answer = self.authorise(config["scope"])
        faults += (
            answer.keys()
            - declared("ClientConfigError" if "type" in answer else "TokenResponse").keys()
        )
        self.complaints += [f"sign-in: {fault}" for fault in faults]
        return answer


def _checked(verb, target):
    """The name of the method of `files` that a request calls, and its parameters."""
    document, address = discovery(), urlsplit(target)
    for name, method in document["resources"]["files"]["methods"].items():
        path = document["servicePath"] + method["path"]
        if "uploadType" in address.query and "mediaUpload" in method:
            path = method["mediaUpload"]["protocols"]["simple"]["path"].removeprefix("/")
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path), address.path)
        if found and method["httpMethod"] == verb:
            assert SCOPE in method["scopes"], "not within the scope"
            query = dict(parse_qsl(address.query))
            _check_query(query, document["parameters"] | method["parameters"])
            if query.get("alt") == "media":
                assert method.get("supportsMediaDownload")
            if "fields" in query:
                _check_fields(query["fields"], method["response"]["$ref"])
            return name, query | found.groupdict()
    raise AssertionError("no such method")


def _check_query(query, parameters):
    assert not query.keys() & {"access_token", "oauth_token"}, "a token in an address gets logged"
    for name, value in query.items():
        rule = parameters.get(name)
        assert rule and rule["location"] == "query", f"no parameter {name}"
        assert not rule.get("deprecated") and value in rule.get("enum", [value]), name
        if rule["type"] == "integer":
            assert int(rule["minimum"]) <= int(value) <= int(rule["maximum"]), name


def _check_fields(fields, schema):
    properties = discovery()["schemas"][schema]["properties"]
    for name, inner in re.findall(r"(\w+)(?:\(([^)]*)\))?", fields):
        assert name in properties, f"a {schema} has no {name}"
        if inner:
            _check_fields(inner, properties[name]["items"]["$ref"])
