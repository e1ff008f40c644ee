from engine.ui import progress_page

progress_page.show()
