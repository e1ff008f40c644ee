from engine.ui import traces_page

traces_page.show()
