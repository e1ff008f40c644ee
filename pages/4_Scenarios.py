from engine.ui import scenarios_page

scenarios_page.show()
