from engine.ui import demo_page

demo_page.show()
