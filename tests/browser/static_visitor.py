"""A visitor to the exported site. Tests name its pages as they do Voilà's, with .ipynb."""

from urllib.parse import urlsplit

from humorcity.site.addresses import as_static
from tests.browser.visitor import Visitor


class StaticVisitor(Visitor):
    def __init__(self, browser, address, **options):
        # Or each new visitor would copy the whole site for use offline.
        super().__init__(browser, address, **{"service_workers": "block", **options})

    def address_of(self, page):
        return self.address + as_static(page)

    def stray_links(self):
        return super().stray_links() - {urlsplit(self.address_of("licences.txt")).path}

    def wait_for_page(self):
        self.page.wait_for_selector(".site-static", state="detached")
        return super().wait_for_page()

    def python(self, code):
        """Through the debugger, which is the only way in."""
        (worker,) = self.page.workers
        return worker.evaluate("(code) => self.python.runPython(code)", code)
