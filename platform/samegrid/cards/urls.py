from django.urls import path

from samegrid.cards import views

urlpatterns = [
    path("c/<str:code>/card.png", views.challenge, name="challenge_card"),
    path("challenge/card.png", views.claim, name="claim_card"),
    path("r/<str:code>/card.png", views.race, name="race_card"),
]
