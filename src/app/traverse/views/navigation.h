/* Getting about in a maze that is too large for its picture: panning and zooming, by keys or mouse.
 */
#ifndef APP_TRAVERSE_VIEWS_NAVIGATION_H
#define APP_TRAVERSE_VIEWS_NAVIGATION_H

#include "app/traverse/model/camera.h"
#include "app/traverse/views/maze_layout.h"
#include "app/traverse/views/viewport.h"

typedef enum {
    NAVIGATE_PAN = FIRST_AFTER_PLAYBACK,
    NAVIGATE_PAN_FAR,
    NAVIGATE_ZOOM,
    FIRST_AFTER_NAVIGATION,
} NavigationAction;

typedef struct {
    Camera cameras[RACERS];
    int zoom; /* an index, or AUTO_ZOOM */

    bool dragging;
    Point drag_start, centre_before; /* on the screen; and in the maze, at that time */
} Navigation;

Viewport navigation_viewport(const Navigation *navigation, const MazeLayout *layout, int pane);

/* Carries out a NavigationAction, a turn of the wheel or a drag. False for any other event. */
bool navigation_event(Navigation *navigation, const MazeLayout *layout, Event event);

/* Ends any panning. */
void navigation_follow_again(Navigation *navigation);

#endif
