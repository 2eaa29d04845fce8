#include "blocking.h"

static mcv_status work_publicly(const mcv_call *call, mcv_work *w, size_t size)
{
    w->call = call;
    w->size = size;
    call->start(w);
    return mcv_complete(w, call->out);
}

static mcv_status work_and_wipe(void *workspace)
{
    mcv_work *w = workspace;

    w->call->start(w);
    const mcv_status status = mcv_complete(w, w->call->out);
    mcv_wipe_work(w);
    return status;
}

static mcv_status work_secretly(const mcv_call *call, mcv_work *w, size_t size)
{
    w->call = call;
    w->size = size;
    return mcv_run_secret(work_and_wipe, w, (mcv_stack_wipe)mcv_flash_function(&call->curve->wipe));
}

mcv_status mcv_run_secretly(const mcv_call *call, mcv_room *const *room_in_flash)
{
    return ((mcv_room *)mcv_flash_function(room_in_flash))(call, work_secretly);
}

mcv_status mcv_run_publicly(const mcv_call *call, mcv_room *const *room_in_flash)
{
    return ((mcv_room *)mcv_flash_function(room_in_flash))(call, work_publicly);
}
