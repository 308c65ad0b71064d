"""What a page asks its browser to do."""


class Outbox:
    def __init__(self):
        self.calls, self.files = {}, {}

    def call(self, name, *args):
        self.calls[name] = args

    def download(self, name, content, mime="text/plain"):
        self.call("download", name, mime)
        self.files[name] = content.encode() if isinstance(content, str) else content

    def last(self, call):
        return self.calls[call][0]


def watched(page):
    page.outbox = Outbox()
    page.browser.call, page.browser.download = page.outbox.call, page.outbox.download
    return page
