"""Just enough of an old browser to read the page and fill in its form."""

from html.parser import HTMLParser
from urllib.parse import urlencode

from yarl import URL

from custom_components.companion.recipients.mailbox.terminal import TERMINALS

_CODECS = {"Shift_JIS": "cp932", "windows-1252": "cp1252"}


class Document(HTMLParser):
    def __init__(self, response, body):
        super().__init__()
        self.response, self.body = response, body
        self.codec = _CODECS[response.charset]
        self.tags, self.texts = [], []
        self.feed(body.decode(self.codec))

    def set_cdata_mode(self, elem, **options):
        if elem != "noframes":
            super().set_cdata_mode(elem, **options)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        if data.strip() and self.lasttag not in ("style", "title"):
            self.texts.append(data.strip())

    def find(self, tag, **wanted):
        found = (x for name, x in self.tags if name == tag)
        return next((x for x in found if wanted.items() <= x.items()), None)

    @property
    def refresh(self):
        """Return the seconds until it reloads and the address, if it does."""
        if meta := self.find("meta", **{"http-equiv": "Refresh"}):
            seconds, _, address = meta["content"].partition("; URL=")
            return int(seconds), address
        return None

    @property
    def face(self):
        return URL(self.find("img")["src"]).name


class OldBrowser:
    def __init__(self, home, client, subentry):
        self.home = home
        self.client = client
        self.subentry = subentry
        terminals = home.entry.runtime_data.all(TERMINALS)
        terminal = next(x for x in terminals if x.recipient_id == subentry.subentry_id)
        self.path = URL(terminal.links()["page"]).path

    async def load(self, address):
        response = await self.client.get(address)
        return Document(response, await response.read())

    async def open(self, page):
        return await self.load(f"{self.path}/{page}")

    async def submit(self, document, text):
        fields = {"id": document.find("input", name="id")["value"], "text": text}
        response = await self.client.post(
            document.find("form")["action"],
            data=urlencode(fields, encoding=document.codec, errors="xmlcharrefreplace"),
        )
        page = Document(response, await response.read())
        # The page comes back before the question has been read.
        await self.home.settle()
        return page

    async def type(self, text):
        return await self.submit(await self.open("input"), text)
