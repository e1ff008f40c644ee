from engine.ui import karma_page

karma_page.show()
