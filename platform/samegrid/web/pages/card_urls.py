from django.urls import path

from samegrid.web.pages import cards

urlpatterns = [
    path("c/<str:code>/card.png", cards.challenge, name="challenge_card"),
    path("challenge/card.png", cards.claim, name="claim_card"),
    path("r/<str:code>/card.png", cards.race, name="race_card"),
]
