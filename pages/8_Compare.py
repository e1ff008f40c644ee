from engine.ui import compare_page

compare_page.show()
