from tests.browser.site.conftest import visit

__all__ = ["visit"]
