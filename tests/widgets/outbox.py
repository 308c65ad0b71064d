"""What a page asks its browser to do."""


class Outbox:
    def __init__(self):
        self.calls, self.files = {}, {}

    def send(self, message, buffers=()):
        self.calls[message["call"]] = message["args"]
        if buffers:
            self.files[message["args"][0]] = buffers[0]

    def last(self, call):
        return self.calls[call][0]


def watched(page):
    page.outbox = Outbox()
    page.browser.send = page.outbox.send
    return page
