"""A plain file server on loopback, as any static host would be."""

import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from scorpion.site.build import site_files
from scorpion.site.folder import write_site
from scorpion.site.pages import Hosting

PATH = "games/cards/"
built = cache(site_files)


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def send_head(self):
        del self.headers["If-Modified-Since"]  # A release replaced within the second would be "not modified".
        self.server.asked.append(self.path)
        path, mark, query = self.path.partition("?")
        path = self.server.rewrite(path)
        if path is None:
            return self.send_error(403)
        self.path = path + mark + query
        return super().send_head()

    def guess_type(self, path):
        return self.server.script_type if path.endswith(".js") else super().guess_type(path)

    def end_headers(self):
        if self.server.lasting:
            self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def copyfile(self, source, output):
        body = source.read()
        is_cut = self.server.cut and self.path.endswith(self.server.cut)
        output.write(body[: len(body) // 2] if is_cut else body)
        self.close_connection |= bool(is_cut)


class Host(ThreadingHTTPServer):
    """Serves a site under a sub-path. A file whose path ends with `cut` stops half way.

    A `lasting` site never changes, so browsers may keep its files, and a reload is quicker.
    """

    request_queue_size = 256
    script_type = "text/javascript"

    def rewrite(self, path):
        """A test replaces this, to answer with another file or, by None, to refuse."""
        return path

    def __init__(self, folder, lasting=False):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.folder, self.lasting, self.cut, self.asked = folder, lasting, None, []
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}/{PATH}"
        self.publish(Hosting())
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def publish(self, hosting):
        """Gives the release's name."""
        write_site(self.folder / PATH, built(hosting))
        [release] = (self.folder / PATH / "static").iterdir()
        self.release = release.name
        return self.release

    def handle_error(self, *_):
        pass  # a browser that closed its end

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
