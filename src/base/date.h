/* Days of the Gregorian calendar. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include "base/span.h"

/* The number YYYYMMDD, so that a later day is a larger number. */
typedef int Date;

enum { DAYS_PER_WEEK = 7 };

typedef struct {
    char text[sizeof "YYYY-MM-DD"];
} DateText;

static inline Date date_make(int year, int month, int day) {
    return (year * 100 + month) * 100 + day;
}

/* Reads YYYY-MM-DD. False unless that is a day of the years 1 to 9999. */
bool date_parse(Span text, Date *date);
DateText date_text(Date date);

/* From 0 for Monday. */
int date_weekday(Date date);
const char *weekday_name(int weekday);

Date date_day_before(Date date);

#endif
