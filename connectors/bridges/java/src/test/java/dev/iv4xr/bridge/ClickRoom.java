package dev.iv4xr.bridge;

import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** A room with a lamp, which has all that the sample lacks: walking, a layout, a pointer, a field, options and actions. */
class ClickRoom
        implements BridgedGame,
                BridgedGame.Resettable,
                BridgedGame.Walking,
                BridgedGame.Pointer,
                BridgedGame.Widgets,
                BridgedGame.Screenshots {
    private static final double TICK = 0.02;
    private static final double SPEED = 4;

    private final GameInfo.LayoutKind layout;
    private final boolean realTime;
    private double x;
    private double aim;
    private boolean lit;
    private String note = "";

    ClickRoom(GameInfo.LayoutKind layout, boolean realTime) {
        this.layout = layout;
        this.realTime = realTime;
    }

    void loop(GameBridge bridge) {
        while (!Thread.currentThread().isInterrupted()) {
            if (bridge.beforeTick()) {
                x += Math.max(-SPEED * TICK, Math.min(SPEED * TICK, aim - x));
                LockSupport.parkNanos(realTime ? Math.round(TICK * 1e9) : 0);
            }
        }
    }

    @Override
    public GameInfo info() {
        GameInfo info = new GameInfo("Room", TICK)
                .layout(layout)
                .option(new ParameterInfo("note", ParameterInfo.Type.TEXT)
                        .orElse("hi")
                        .description("What the field has."))
                .action(new ActionInfo("teleport", new ParameterInfo("to", ParameterInfo.Type.POSITION))
                        .onlyChangesTheAgent()
                        .description("Goes there."));
        return realTime ? info.realTime() : info;
    }

    @Override
    public void reset(int seed, ParameterValues options) {
        x = 0;
        aim = 0;
        lit = false;
        note = options.text("note");
    }

    @Override
    public SceneInfo describe() {
        List<Point> corners = List.of(Point.topDown(-1, -1), Point.topDown(-1, 1), Point.topDown(9, 0));
        return new SceneInfo("me")
                .topDown(true)
                .note("one lamp")
                .body(new BodyInfo(0.3, 1.8, 10, 1, SPEED).eyeHeight(1.6).precision(0.1))
                .layout(
                        switch (layout) {
                            case MESH ->
                                new LayoutInfo.OfMesh(corners, List.of(new int[] {0, 1, 2}))
                                        .inset(0.1)
                                        .link(corners.get(0), corners.get(1));
                            case GRAPH -> new LayoutInfo.OfGraph(corners, List.of(new int[] {0, 2})).oneWay(2, 1);
                            case CELLS ->
                                new LayoutInfo.OfCells(1, Point.topDown(0, 0))
                                        .diagonal()
                                        .steps(1, 2)
                                        .changing();
                        });
    }

    @Override
    public AgentView view(String agent) {
        EntityInfo lamp = new EntityInfo("lamp", "Lamp", Point.topDown(2, 0))
                .roles(EntityRole.USABLE)
                .property("lit", lit)
                .size(new Point(1, 2, 1))
                .centre(new Point(2, 1, 0))
                .child(new EntityInfo("bulb", "Bulb", Point.topDown(2, 0)));
        AgentView view =
                new AgentView(Point.topDown(x, 0), List.of(lamp)).alive(true).facing(Point.topDown(1, 0));
        IntStream.range(0, layout == GameInfo.LayoutKind.CELLS ? 9 : 0)
                .forEach(i -> view.cell(i, 0, 0, AgentView.CellKind.OPEN));
        return view;
    }

    @Override
    public void walk(String agent, Point to) {
        aim = to == null ? x : to.x;
    }

    @Override
    public CommandResult use(String agent, String entity) {
        lit ^= entity.equals("lamp");
        return entity.equals("lamp") ? CommandResult.DONE : CommandResult.refused("there is only a lamp");
    }

    @Override
    public CommandResult act(String agent, String name, ParameterValues arguments) {
        x = arguments.position("to").x;
        aim = x;
        return CommandResult.DONE;
    }

    @Override
    public CommandResult clickAt(String agent, Point point, boolean rightButton) {
        return CommandResult.unconfirmed(point + " " + rightButton);
    }

    @Override
    public List<WidgetInfo> widgets() {
        return List.of(
                WidgetInfo.field("note", note),
                WidgetInfo.button("off", "Off").enabled(false),
                WidgetInfo.button("under", "Under").covered(true),
                WidgetInfo.label("title", "Room").type("Label"));
    }

    @Override
    public CommandResult click(String agent, String widget) {
        throw new IllegalStateException("the " + widget + " is broken");
    }

    @Override
    public CommandResult type(String agent, String text, String widget) {
        note = text;
        return CommandResult.DONE;
    }

    @Override
    public byte[] screenshot(String agent) {
        return HexFormat.of().parseHex("89504e470d0a1a0a");
    }
}
