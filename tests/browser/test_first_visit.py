from humorcity.city.art.palette import CARS

ANN = CARS["yellow"]


def sees_ann_heading_east(visitor, x, y):
    visitor.sees_colour(ANN, x - 0.25, y + 0.21)


def test_the_address_leads_to_a_painted_board_and_a_click_moves_a_car(visit, site):
    visitor = visit(site.address, reduced_motion="no-preference")
    assert visitor.page.url.endswith("/index.ipynb")
    assert "import" not in visitor.page.inner_text("body")
    sees_ann_heading_east(visitor, 1, 0)
    visitor.click_square(3, 0)
    sees_ann_heading_east(visitor, 3, 0)
    visitor.sees("Ann drives 2 squares at 20 mph.")
    visitor.press("Undo")
    sees_ann_heading_east(visitor, 1, 0)
    visitor.press("Redo")
    sees_ann_heading_east(visitor, 3, 0)
    visitor.press("Reset", "roll")
    visitor.sees("Ann rolls")


def test_a_car_is_dragged_and_an_impossible_position_is_refused(visit):
    visitor = visit("playground.ipynb")
    board = visitor.board
    start, end = visitor.on_screen(5, 0.2), visitor.on_screen(7, 0)
    visitor.does(lambda: board.drag_to(board, source_position=start, target_position=end))
    sees_ann_heading_east(visitor, 7, 0)
    visitor.press("tool:atm:ATM")
    visitor.click_square(10, 0)
    visitor.sees("can't stand on a corner")
    sees_ann_heading_east(visitor, 7, 0)


def test_the_board_is_worked_by_keyboard_and_traps_neither_tab_nor_the_wheel(visit):
    visitor = visit("index.ipynb")
    page = visitor.page
    assert "Ann is on the road" in visitor.board.get_attribute("aria-label")
    visitor.board.focus()
    for key in ("ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    visitor.does(lambda: page.keyboard.press("Enter"))
    sees_ann_heading_east(visitor, 3, 0)
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.dataset.key") == "joke:exact"
    visitor.board.hover()
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY > 0")
