"""What a player does in a room, after which the network settles."""


def move(friends, tab):
    scene = tab.page.scene
    scene.play(scene.moves[0])
    friends.wait()


def resign(friends, tab):
    friends.click(tab, "menu", "resign", "confirm-yes")


def write(friends, tab, text):
    tab.type("chat-text", text)
    tab.fire("chat", "submit", {})
    friends.wait()
