from django.urls import path

from samegrid.web.api.root import api

urlpatterns = [path("", api.urls)]
