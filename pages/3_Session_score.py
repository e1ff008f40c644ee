from engine.ui import score_page

score_page.show()
