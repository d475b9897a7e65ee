from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "samegrid.web.operators.site.OperatorSite"
