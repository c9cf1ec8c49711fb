"""Requests that hang on their way until a test lets them go."""

from tests.operating import eventually


class HeldRequests:
    def __init__(self, page, url, times=None):
        self._page, self._routes = page, []
        page.context.route(url, lambda route: self._routes.append(route), times=times)

    def exactly(self, count):
        """Their routes, oldest first. A page shows that it asked before the request is caught."""

        def have_come():
            # Playwright calls a handler only while it is being spoken to.
            self._page.title()
            return len(self._routes) >= count

        eventually(have_come)
        assert len(self._routes) == count
        return self._routes

    def the_one(self):
        return self.exactly(1)[0]
