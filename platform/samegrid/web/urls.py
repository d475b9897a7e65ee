from django.contrib import admin
from django.urls import include, path

from samegrid.monitoring.views import metrics
from samegrid.web import health
from samegrid.web.api import api

urlpatterns = [
    path("api/v1/", api.urls),
    path("admin/", admin.site.urls),
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", metrics),
    path("", include("samegrid.cards.urls")),
    path("", include("samegrid.pages.urls")),
]
