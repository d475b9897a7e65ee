from django.contrib.auth.signals import user_logged_in

from samegrid.web.sessions.signing_in import renew_key

user_logged_in.connect(renew_key)
