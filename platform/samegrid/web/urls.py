from django.contrib import admin
from django.urls import include, path

from samegrid.web.limits import passwords
from samegrid.web.limits.decorators import limit_page
from samegrid.web.monitoring import health
from samegrid.web.monitoring.metrics import metrics
from samegrid.web.pages import urls as pages

urlpatterns = [
    # Unlike `include`, this form loads the routes only when one is asked for.
    path("api/v1/", ("samegrid.web.api.urls", None, None)),  # type: ignore[arg-type]
    path("admin/login/", limit_page(passwords.sign_in_form)(admin.site.login)),
    path("admin/", admin.site.urls),
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", metrics),
    path("", include(pages)),
]
