"""Opens a window of Qt 5's browser engine, which is Chromium 87, as in many televisions."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(sys.argv)
view = QWebEngineView()
# A profile without a name keeps nothing on disk.
profile = QWebEngineProfile()
view.setPage(QWebEnginePage(profile, view))
view.resize(1920, 1080)
view.load(QUrl("about:blank"))
view.show()
application.exec()
