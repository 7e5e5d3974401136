/* Avahi's own responder, inside this process: a club's laptop need not run its daemon. */
#include <avahi-common/alternative.h>
#include <avahi-common/error.h>
#include <avahi-common/malloc.h>
#include <avahi-common/thread-watch.h>
#include <avahi-core/core.h>
#include <avahi-core/log.h>
#include <avahi-core/publish.h>
#include <stdlib.h>

#include "engine/base/memory.h"
#include "server/base/log.h"
#include "server/lan/lan.h"

struct MdnsResponder {
    AvahiThreadedPoll *poll;
    AvahiServer *server;
    AvahiSEntryGroup *group;
    int port;
};

static void keep_quiet(AvahiLogLevel level, const char *text)
{
    (void)level;
    (void)text;
}

/* The service is named after the host, so one change of name settles a clash of both. */
static void publish(MdnsResponder *mdns, AvahiServer *server)
{
    if (!mdns->group)
        mdns->group = avahi_s_entry_group_new(server, NULL, NULL);
    if (avahi_server_add_service(server, mdns->group, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, 0,
                                 avahi_server_get_host_name(server), "_http._tcp", NULL, NULL,
                                 (uint16_t)mdns->port, "path=/club", NULL) < 0 ||
        avahi_s_entry_group_commit(mdns->group) < 0)
        log_line("cannot announce the server: %s", avahi_strerror(avahi_server_errno(server)));
}

static void follow_state(AvahiServer *server, AvahiServerState state, void *context)
{
    MdnsResponder *mdns = context;
    if (state == AVAHI_SERVER_RUNNING)
        publish(mdns, server);
    else if (mdns->group)
        avahi_s_entry_group_reset(mdns->group);
    if (state == AVAHI_SERVER_COLLISION) {
        char *name = avahi_alternative_host_name(avahi_server_get_host_name(server));
        log_line("another machine has this one's name on the network, so it is now %s.local", name);
        avahi_server_set_host_name(server, name);
        avahi_free(name);
    }
}

MdnsResponder *mdns_start(int port, Refusal *refusal)
{
    MdnsResponder *mdns = allocate(1, sizeof *mdns);
    *mdns = (MdnsResponder){avahi_threaded_poll_new(), .port = port};
    AvahiServerConfig config;
    avahi_set_log_function(keep_quiet);
    avahi_server_config_init(&config);
    config.host_name = avahi_strdup("fogtable");
    config.use_ipv6 = config.publish_aaaa_on_ipv4 = config.publish_workstation = 0;
    config.publish_hinfo = config.publish_domain = config.enable_wide_area = 0;
    int error = AVAHI_ERR_NO_MEMORY;
    if (mdns->poll)
        mdns->server = avahi_server_new(avahi_threaded_poll_get(mdns->poll), &config, follow_state,
                                        mdns, &error);
    avahi_server_config_free(&config);
    if (mdns->server && avahi_threaded_poll_start(mdns->poll) == 0)
        return mdns;
    refusal_write(refusal, "%s", avahi_strerror(error));
    mdns_stop(mdns);
    return NULL;
}

void mdns_stop(MdnsResponder *mdns)
{
    if (!mdns)
        return;
    if (mdns->server) {
        avahi_threaded_poll_stop(mdns->poll);
        avahi_server_free(mdns->server);
    }
    if (mdns->poll)
        avahi_threaded_poll_free(mdns->poll);
    free(mdns);
}
