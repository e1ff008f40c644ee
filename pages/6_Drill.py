from engine.ui import drill_page

drill_page.show()
