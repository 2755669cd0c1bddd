#include "platform/job.h"

#include <time.h>

#include "platform/clock.h"

/* The solver keeps batches on its stack, and some systems give a thread very little. */
enum { STACK_BYTES = 1 << 21, POLL_NANOSECONDS = 200000 };

static bool carry_on(void *context, WorkProgress progress) {
    Job *job = context;
    job->at_least = progress.at_least;
    job->best = progress.best;
    job->hardest = progress.hardest;
    job->percent = progress.percent;
    job->thousands = (unsigned long)(progress.positions / 1000);
    return !job->cancelled;
}

static void *run(void *context) {
    Job *job = context;
    job->work(job->context, (Monitor){carry_on, job});
    job->done = true;
    return NULL;
}

bool job_start(Job *job, void (*work)(void *context, Monitor monitor), void *context) {
    *job = (Job){.work = work, .context = context};
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        /* The thread inherits the terminal's blocked signals, so they all go to the main one. */
        job->running = pthread_create(&job->thread, &attributes, run, job) == 0;
        pthread_attr_destroy(&attributes);
    }
    return job->running;
}

void job_wait(Job *job) {
    if (job->running) {
        pthread_join(job->thread, NULL);
        job->running = false;
    }
}

bool job_finished(Job *job, int milliseconds) {
    const int64_t deadline = clock_now() + milliseconds;
    while (job->running && !job->done && clock_now() < deadline) {
        nanosleep(&(struct timespec){0, POLL_NANOSECONDS}, NULL);
    }
    const bool finished = job->running && job->done;
    if (finished) {
        job_wait(job);
    }
    return finished;
}

void job_interrupt(Job *job) {
    job->cancelled = true;
}

void job_cancel(Job *job) {
    if (job->running) {
        job_interrupt(job);
        job_wait(job);
    }
}

WorkProgress job_progress(const Job *job) {
    return (WorkProgress){.positions = (uint64_t)job->thousands * 1000,
                          .at_least = job->at_least,
                          .best = job->best,
                          .hardest = job->hardest,
                          .percent = job->percent};
}
