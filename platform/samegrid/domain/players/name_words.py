"""What a new guest's name is made of in each language: an animal, and a kind word for it."""

from typing import NamedTuple


class Agreeing(NamedTuple):
    """Words of one gender, so that any of its qualities goes with any of its animals."""

    pattern: str
    qualities: str
    animals: str

    def names(self) -> list[str]:
        return [
            self.pattern.format(quality=quality, animal=animal)
            for quality in self.qualities.split()
            for animal in self.animals.split()
        ]


_GERMAN = (
    "Fleißig Flink Freundlich Fröhlich Geduldig Geschickt Golden Heiter Klug Kühn Lustig Munter "
    "Mutig Neugierig Pfiffig Ruhig Sanft Schlau Schnell Silbern Sonnig Stark Tapfer Treu Wachsam"
)
_ARABIC = (
    "الشجاع الذكي السريع الهادئ اللطيف المرح النشيط الصبور الحكيم الذهبي الفضي الماهر السعيد "
    "الرشيق الجريء الكريم البارع المبتسم الوفي القوي المتألق المغامر المبدع النبيل"
)

# No animal here is an insult in its language, as a vixen is in Spanish and an owl in Arabic.
WORDS = {
    "en": [
        Agreeing(
            "{quality} {animal}",
            "Amber Bold Brisk Calm Clever Deft Eager Gentle Golden Jolly Keen Lively Lucky Merry "
            "Nimble Patient Plucky Quick Quiet Sharp Silver Steady Sunny Swift Tidy Wise Witty "
            "Zesty",
            "Badger Crane Dolphin Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lemur Lynx "
            "Marten Newt Orca Otter Owl Panda Puffin Raven Robin Seal Swan Tapir Walrus Wren",
        )
    ],
    "es": [
        Agreeing(
            "{animal} {quality}",
            "Ágil Alegre Amable Astuto Audaz Brillante Curioso Dorado Feliz Fiel Genial Hábil "
            "Ingenioso Noble Paciente Plateado Risueño Sabio Sereno Simpático Tenaz Valiente Veloz",
            "Búho Castor Cisne Colibrí Delfín Erizo Halcón Jaguar Koala Lémur León Lince Panda "
            "Pingüino Puma Tigre Tucán",
        ),
        Agreeing(
            "{animal} {quality}",
            "Ágil Alegre Amable Astuta Audaz Brillante Curiosa Dorada Feliz Fiel Genial Hábil "
            "Ingeniosa Noble Paciente Plateada Risueña Sabia Serena Simpática Tenaz Valiente Veloz",
            "Abeja Águila Alondra Ardilla Cebra Gacela Garza Gaviota Jirafa Liebre Nutria Pantera",
        ),
    ],
    "fr": [
        Agreeing(
            "{animal} {quality}",
            "Agile Argenté Astucieux Attentif Audacieux Calme Courageux Curieux Doré Fidèle "
            "Habile Heureux Ingénieux Joyeux Futé Paisible Patient Rapide Rieur Rusé Sage "
            "Souriant Vaillant Vif",
            "Aigle Castor Colibri Cygne Dauphin Écureuil Faucon Hérisson Hibou Jaguar Koala "
            "Lièvre Lion Lynx Panda Renard Tigre Toucan",
        ),
        Agreeing(
            "{animal} {quality}",
            "Agile Argentée Astucieuse Attentive Audacieuse Calme Courageuse Curieuse Dorée "
            "Fidèle Habile Heureuse Ingénieuse Joyeuse Futée Paisible Patiente Rapide Rieuse "
            "Rusée Sage Souriante Vaillante Vive",
            "Abeille Alouette Cigogne Coccinelle Girafe Hirondelle Libellule Loutre Marmotte "
            "Mésange Panthère",
        ),
    ],
    "de": [
        Agreeing(
            "{quality}er {animal}",
            _GERMAN,
            "Adler Biber Dachs Delfin Falke Fuchs Igel Koala Kranich Löwe Luchs Otter Panda "
            "Pinguin Schwan Tiger",
        ),
        Agreeing("{quality}e {animal}", _GERMAN, "Amsel Biene Eule Giraffe Lerche Möwe Robbe"),
        Agreeing("{quality}es {animal}", _GERMAN, "Alpaka Fohlen Känguru Pony Reh Zebra"),
    ],
    "ja": [
        Agreeing(
            "{quality}{animal}",
            "あかるい おだやかな かしこい がんばる きらきら きんいろの ぎんいろの げんきな "
            "さわやかな しずかな すなおな すばやい たのしい つよい にこにこ のんびり はやおき "
            "ひらめき ほがらかな まじめな ものしり やさしい ゆうかんな ゆかいな ようきな わくわく",
            "アザラシ アルパカ イルカ ウサギ カワウソ キツネ キリン クジラ コアラ シマウマ シャチ "
            "スズメ チーター ツバメ ツル トナカイ トラ ハヤブサ ハリネズミ パンダ ヒツジ ヒバリ "
            "フクロウ ペンギン ライオン ラッコ リス ワシ",
        )
    ],
    "ar": [
        Agreeing(
            "{animal} {quality}",
            _ARABIC,
            "الأسد الصقر النسر النمر الفهد الغزال الدلفين الحصان البلبل الهدهد السنجاب البطريق "
            "النورس العصفور الظبي الشاهين الكروان",
        ),
        Agreeing(
            "{animal} {quality}ة",
            _ARABIC.replace("الصبور ", ""),  # It has one form for both genders.
            "الفراشة النحلة الحمامة الزرافة البجعة اليمامة الغزالة المهرة الظبية",
        ),
    ],
}


def names_in(language_code: str) -> list[str]:
    """In English, for a language that has no words here."""
    return [name for words in WORDS.get(language_code, WORDS["en"]) for name in words.names()]
