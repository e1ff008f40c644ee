from engine.ui import practice_page

practice_page.show()
