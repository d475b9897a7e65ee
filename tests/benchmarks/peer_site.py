"""The peers of the move path, for `daphne tests.benchmarks.peer_site:application`."""

import os

import dj_database_url
import django
from channels.generic.websocket import AsyncJsonWebsocketConsumer, AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.db import connection, models
from django.urls import path

IS_SHARED = "DATABASE_URL" in os.environ
if IS_SHARED:
    # It is given what helps Samegrid: a kept connection, and the quicker of the two Redis layers.
    settings.configure(
        DATABASES={"default": dj_database_url.config(conn_max_age=None)},
        CHANNEL_LAYERS={
            "default": {
                "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
                "CONFIG": {"hosts": [os.environ["REDIS_URL"]]},
            }
        },
    )
else:
    settings.configure()
django.setup()


class TextbookMove(models.Model):
    attempt = models.CharField(max_length=20)
    seq = models.IntegerField()
    data = models.JSONField()

    class Meta:
        app_label = "peer"


if IS_SHARED:
    with connection.schema_editor() as editor:
        editor.create_model(TextbookMove)


class Textbook(AsyncJsonWebsocketConsumer):
    async def connect(self):
        self.room = self.scope["url_route"]["kwargs"]["room"]
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()

    async def receive_json(self, content):
        attempt, seq = content["attempt"], content["seq"]
        await TextbookMove.objects.acreate(attempt=attempt, seq=seq, data=content["move"])
        await self.send_json({"type": "ack", "attempt": attempt, "seq": seq})
        news = {"type": "progress", "player": self.channel_name, "seq": seq}
        await self.channel_layer.group_send(self.room, news)

    async def progress(self, event):
        if event["player"] != self.channel_name:
            await self.send_json(event)


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data):
        await self.send(text_data)


async def asgi_echo(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})


application = URLRouter(
    [
        path("textbook/<room>", Textbook.as_asgi()),
        path("echo/<room>", Echo.as_asgi()),
        path("asgi-echo/<room>", asgi_echo),
    ]
)
