from scripts import gallery


def test_the_gallery_is_current():
    assert gallery.PAGE.read_text(encoding="utf-8") == gallery.page(), "run `python -m scripts.gallery`"
