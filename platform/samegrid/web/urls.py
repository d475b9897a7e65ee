from django.contrib import admin
from django.urls import include, path

from samegrid.web import health
from samegrid.web.api.root import api
from samegrid.web.metrics import metrics

urlpatterns = [
    path("api/v1/", api.urls),
    path("admin/", admin.site.urls),
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", metrics),
    path("", include("samegrid.web.pages.card_urls")),
    path("", include("samegrid.web.pages.urls")),
]
