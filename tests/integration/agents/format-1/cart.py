class Cart:
    @property
    def total(self):
        return 1

    def empty(self):
        return True
