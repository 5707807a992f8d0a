"""These steps import and export."""

from tests.steps.common import CommonSteps


class FileSteps(CommonSteps):
    def open_import(self):
        return self.open_from_more("do.import")

    def read_file(self, name):
        return self.open_import().fill_in(name)

    def browse_files(self):
        return self.open_import().down(2)

    def read_whole_folder(self):
        return self.from_menu("do.whole_folder")

    def open_paste_box(self):
        return self.open_import().down().enter()

    def change_role(self):
        return self.send("e")

    def take_suggestion(self, number):
        return self.send(str(number))

    def preview_import(self):
        return self.enter()

    def import_without_tax(self):
        return self.send("u")

    def export(self, name):
        return self.open_from_more("do.export").fill_in(name)

    def open_import_options(self):
        return self.from_menu("do.options")
