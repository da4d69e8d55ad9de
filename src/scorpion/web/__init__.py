"""The HTTP routes and the page. `scorpion.web.app.create_app` makes the ASGI application."""
