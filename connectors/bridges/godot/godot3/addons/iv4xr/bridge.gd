extends Node
# The autoload. It blocks at the start of a physics frame until the runner asks for a step.

const Errors = preload("errors.gd")
const Game = preload("game.gd")
const Requests = preload("requests.gd")
const Session = preload("session.gd")
const Wire = preload("wire.gd")

const DEFAULT_PORT := 8054
const GAME_SCRIPT := "res://iv4xr_game.gd"

var _wire: Wire
var _errors: Errors
var _game: Game
var _session: Session
# The request that is waiting for its frames to pass.
var _pending := {}


func _ready() -> void:
	set_physics_process(false)
	var port := OS.get_environment("IV4XR_PORT")
	if port == "" and not "--iv4xr" in OS.get_cmdline_args():
		return
	var problem := _start(DEFAULT_PORT if port == "" else int(port))
	if problem != "":
		printerr("iv4xr: ", problem)
		get_tree().quit(1)


func _start(port: int) -> String:
	var script: Script = load(GAME_SCRIPT) if ResourceLoader.exists(GAME_SCRIPT) else Game
	var game = script.new() if script != null and script.can_instance() else null
	if not game is Game:
		return GAME_SCRIPT + " must compile, and extend res://addons/iv4xr/game.gd"
	_wire = Wire.new()
	if port < 1 or port > 65535 or _wire.listen(port) != OK:
		return "cannot listen on 127.0.0.1:%d" % port
	_game = game
	add_child(_game)
	_errors = Errors.new()
	_session = Session.new(_game, _errors)
	# Run before all other nodes, even while the game is paused.
	process_priority = -(1 << 30)
	pause_mode = PAUSE_MODE_PROCESS
	set_physics_process(true)
	print("iv4xr: listening on 127.0.0.1:%d" % port)
	return ""


func _physics_process(_delta: float) -> void:
	if not _pending.empty():
		_session.begin_frame()
	if not _pending.empty() and _session.frames_left == 0:
		var request := _pending
		_pending = {}
		_answer(request.id, _session.finish(request.method, request.params))
	while _pending.empty():
		_serve(_wire.read_line())
	_session.tick()


func _serve(line: String) -> void:
	var request := Requests.read(line)
	if request.has("error"):
		_wire.send(request)
	elif request.has("id"):
		var result = _session.begin(request.method, request.params)
		if result is Dictionary and result.empty() and _session.frames_left > 0:
			_pending = request
		else:
			_answer(request.id, result)


# A script error makes only its own function return null, so each answer is validated here.
func _answer(id, result) -> void:
	var problem := _errors.take()
	if problem == "":
		problem = _game.failure
	if problem == "" and not result is Dictionary:
		problem = "a script broke off; see the game's log"
	_game.failure = ""
	_session.frames_left = 0
	if problem == "":
		_wire.send({"id": id, "result": result})
	else:
		_wire.send(Requests.error(id, Requests.FAILED, problem))
