"""Django's settings. Operators change them through the variables in docs/running.md."""

import os
from urllib.parse import urlsplit

from samegrid.infra import environment
from samegrid.infra.static_version import static_version

PUBLIC_URL = environment.public_url()
LAN_URL = environment.text("SAMEGRID_LAN_URL")  # Set by `samegrid serve`.
REDIS_URL = environment.redis_url()
FAIR_PLAY = environment.flag("SAMEGRID_FAIR_PLAY", default=True)
RATE_LIMITS = environment.flag("SAMEGRID_RATE_LIMITS", default=True)
TRUSTED_PROXIES = environment.trusted_proxies()
POOL_DEPTH = environment.count("SAMEGRID_POOL_DEPTH", default=8)
PUSH_SERVICES = environment.hosts("SAMEGRID_PUSH_SERVICES")
METRICS_TOKEN = environment.text("SAMEGRID_METRICS_TOKEN")

DEBUG = environment.flag("SAMEGRID_DEBUG", default=False)
SECRET_KEY = environment.secret_key()
DATABASES = {"default": environment.database()}
DATABASE_CONNECTIONS = environment.count("SAMEGRID_DATABASE_CONNECTIONS", default=50)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False  # The rules, solvers and PDFs run without Django, so base/saying.py translates.

INSTALLED_APPS = [
    "samegrid.web.operators.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "samegrid.infra.announcements",
    "samegrid.infra.monitoring",
    "samegrid.domain.players",
    "samegrid.domain.charts",
    "samegrid.domain.play",
    "samegrid.domain.races",
    "samegrid.domain.challenges",
    "samegrid.domain.dailies",
    "samegrid.domain.reviews",
    "samegrid.domain.clubs",
    "samegrid.domain.blocks",
    "samegrid.domain.friends",
    "samegrid.domain.tournaments",
    "samegrid.domain.repeats",
    "samegrid.domain.seasons",
    "samegrid.domain.rushes",
    "samegrid.domain.inbox",
    "samegrid.domain.push",
    "samegrid.domain.disputes",
    "samegrid.domain.accounts",
    "samegrid.domain.ratings",
    "samegrid.domain.matching",
    "samegrid.domain.leaderboards",
    "samegrid.services.cards",
    "samegrid.services.cleanup",
    "samegrid.services.push",
    "samegrid.web",
    "samegrid_frontend",
]
MIDDLEWARE = [
    "samegrid.web.middleware.proxies.TrustedProxies",
    "django.middleware.security.SecurityMiddleware",
    "samegrid.web.middleware.content_policy.ContentPolicy",
    "django.middleware.gzip.GZipMiddleware",
    "samegrid.web.middleware.static_files.JoinedFiles",
    "samegrid.web.middleware.static_files.StaticFiles",
    "samegrid.web.middleware.speaking.SpeakLanguage",
    "samegrid.web.middleware.measuring.MeasureRequests",
    "samegrid.web.middleware.api_errors.ApiErrorsAsJson",
    "samegrid.web.middleware.outages.PagesWithoutDatabase",
    "samegrid.web.middleware.outages.SessionsWithoutDatabase",
    "samegrid.web.middleware.probes.HostCheckExceptForProbes",
    "samegrid.web.limits.reading.limit_reads",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "samegrid.web.urls"
APPEND_SLASH = False
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "OPTIONS": {
            "builtins": ["samegrid.web.templatetags.saying", "samegrid.web.templatetags.joining"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            **({"loaders": ["django.template.loaders.app_directories.Loader"]} if DEBUG else {}),
        },
        "APP_DIRS": not DEBUG,
    }
]

STATIC_URL = "/static/live/" if DEBUG else f"/static/{static_version()}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

# With no public address, the site answers to whatever name the local network knows it by.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL:
    _host = urlsplit(PUBLIC_URL).hostname or ""
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
SESSION_ENGINE = "samegrid.web.sessions.store"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # The longest that browsers allow; it is all a guest has.
# Browsers refuse this header on plain HTTP with a console error, and no page opens a pop-up.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None
# No header: web/middleware/proxies.py sets it.
SECURE_PROXY_SSL_HEADER = ("SAMEGRID_SCHEME", "https")
if PUBLIC_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz)$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These two ask for includeSubDomains and preload, which would bind the operator's other sites
    # to HTTPS for a year or for good. That is for the domain's owner to add, at the proxy.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
_mail = environment.mail(PUBLIC_URL)
MAIL_IS_SET_UP = bool(_mail)
globals().update(_mail)

_log_format = environment.choice(
    "SAMEGRID_LOG_FORMAT", ("json", "plain"), default="plain" if os.isatty(2) else "json"
)
_log_level = environment.choice("SAMEGRID_LOG_LEVEL", ("info", "warning"), default="warning")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "samegrid.infra.monitoring.logs.JsonFormatter"},
        "plain": {"()": "samegrid.infra.monitoring.logs.PlainFormatter"},
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": _log_format}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "samegrid": {"level": _log_level.upper()},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # A refused request is no fault of the site.
    },
}
