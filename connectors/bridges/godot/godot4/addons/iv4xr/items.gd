extends RefCounted
# Reads the tabs, rows and menu entries of a node as widgets of their own.

const _Widget = preload("widget.gd")

const MOST_ITEMS := 500


static func has_items(node: Node) -> bool:
	return (
		node is TabBar or node is ItemList or node is Tree or node is PopupMenu or node is MenuBar
	)


static func read(node: Node) -> Array[_Widget]:
	var found: Array[_Widget] = []
	if node is Tree:
		_add_rows(node, found)
	elif node is MenuBar:
		_add_menus(node, found)
	else:
		for index in mini(MOST_ITEMS, node.tab_count if node is TabBar else node.item_count):
			var widget := _tab(node, index) if node is TabBar else _entry(node, index)
			if widget != null:
				widget.item = index
				found.append(widget)
	return found


# Scrolls the node to the item.
static func reveal(widget: _Widget) -> void:
	var node := widget.node
	if node is TabBar:
		node.ensure_tab_visible(widget.item)
	elif node is Tree or node is PopupMenu:
		node.scroll_to_item(widget.item)
	elif node is ItemList and not Rect2(Vector2.ZERO, node.size).encloses(widget.area):
		node.get_v_scroll_bar().value = node.get_item_rect(widget.item).position.y


static func _tab(bar: TabBar, index: int) -> _Widget:
	if bar.is_tab_hidden(index):
		return null
	var widget := _Widget.new(bar, _Widget.BUTTON, bar.atr(bar.get_tab_title(index)))
	widget.type = "Tab"
	widget.is_enabled = not bar.is_tab_disabled(index)
	widget.properties = {"selected": bar.current_tab == index}
	widget.area = bar.get_tab_rect(index)
	return widget


static func _entry(list: Node, index: int) -> _Widget:
	if list is PopupMenu and list.is_item_separator(index):
		return null
	var widget := _Widget.new(list, _Widget.BUTTON, list.atr(list.get_item_text(index)))
	widget.is_enabled = not list.is_item_disabled(index)
	if list is PopupMenu:
		widget.type = "MenuItem"
		widget.properties = {"pressed": list.is_item_checked(index)}
		return widget
	widget.type = "ListItem"
	widget.properties = {"selected": list.is_selected(index)}
	list.force_update_list_size()
	var area: Rect2 = list.get_item_rect(index)
	area.position -= Vector2(list.get_h_scroll_bar().value, list.get_v_scroll_bar().value)
	widget.area = area
	return widget


static func _add_rows(tree: Tree, found: Array[_Widget]) -> void:
	var row := tree.get_root()
	if row != null and tree.hide_root:
		row = row.get_next_visible()
	while row != null and found.size() < MOST_ITEMS:
		var widget := _Widget.new(tree, _Widget.BUTTON, tree.atr(row.get_text(0)))
		widget.type = "TreeItem"
		widget.item = row
		widget.properties = {"selected": row.is_selected(0), "folded": row.collapsed}
		widget.area = tree.get_item_area_rect(row, 0)
		found.append(widget)
		row = row.get_next_visible()


# A menu bar does not tell where its titles are, so they are laid out here as it does.
static func _add_menus(bar: MenuBar, found: Array[_Widget]) -> void:
	var font := bar.get_theme_font("font")
	var font_size := bar.get_theme_font_size("font_size")
	var margins := bar.get_theme_stylebox("normal").get_minimum_size()
	var x := 0.0
	for index in bar.get_menu_count():
		if not bar.is_menu_hidden(index):
			var widget := _Widget.new(bar, _Widget.BUTTON, bar.atr(bar.get_menu_title(index)))
			var size := font.get_string_size(widget.text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
			size += margins
			var left := bar.size.x - x - size.x if bar.is_layout_rtl() else x
			widget.type = "Menu"
			widget.item = index
			widget.is_enabled = not bar.is_menu_disabled(index)
			widget.area = Rect2(Vector2(left, 0), size)
			found.append(widget)
			x += size.x + bar.get_theme_constant("h_separation")
