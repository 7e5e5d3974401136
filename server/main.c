/* fogtable: reads its flags, and serves tables until it is told to stop. */
#include <getopt.h>
#include <malloc.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "server/base/log.h"
#include "server/base/spares.h"
#include "server/lan/lan.h"
#include "server/lan/qr.h"
#include "server/moving.h"
#include "server/net/listener.h"
#include "server/routes/routes.h"
#include "server/store/folder.h"
#include "server/webhook/courier.h"

enum {
    EXIT_WRONG_CALL = 2,
    /* libwebsockets keeps two words for every descriptor that the process may have. */
    MAX_DESCRIPTORS = 1 << 18,
};

static const char help[] =
    "usage: fogtable [--listen HOST:PORT] [--data DIR] [--modules DIR] [FLAG...]\n"
    "\n"
    "Serves board-game tables to browsers.\n"
    "\n"
    "  --listen HOST:PORT  where to listen; port 0 picks one (127.0.0.1:8080)\n"
    "  --lan               serve the local network, print a QR code, and announce it by mDNS\n"
    "  --data DIR          where tables are kept; it is made if need be (data)\n"
    "  --store URL         keep them in PostgreSQL instead, which several servers can share\n"
    "  --move-to URL       copy the data folder to PostgreSQL, and end\n"
    "  --expire TIME       erase a table this long after its last action, such as 90d (never)\n"
    "  --modules DIR       holds .fogmod files or source folders (modules)\n"
    "  --idle SECONDS      how long a table that nobody is at stays in memory (300)\n"
    "  --max-sockets N     of one address; 0 is no limit (1000, and no limit on this machine)\n"
    "  --max-tables N      that one address may make in an hour (300, likewise)\n"
    "  --max-connections N of one address, besides its WebSockets (1000, likewise)\n"
    "  --max-rate N        messages a second that are read from one WebSocket (200, likewise)\n"
    "  --max-buffers MIB   memory for uploads, downloads and unsent messages together (512)\n"
    "  --patience SECONDS  for a request's headers, and for a body that lags (20)\n"
    "  --stun URL          a STUN server for calls, such as stun:example.org; may repeat (none)\n"
    "  --turn URL          a TURN server for calls, such as turn:example.org; may repeat (none)\n"
    "  --turn-secret TEXT  the static-auth-secret of the TURN servers\n"
    "  --webhook URL       gets a POST when a turn begins and when a game ends (none)\n"
    "  --new-token         print a new token for the operator's page; the old one ends\n"
    "  --workshop DIR      serve one source folder for its author, and keep nothing\n"
    "  --help, --version\n";

typedef struct Settings {
    const char *address, *move_to;
    HostSettings host;
    bool serves_lan;
    Quotas quotas;
} Settings;

static const Quotas default_quotas = {
    .net.connections = {1000, .spares_local = true},
    .net.sockets = {1000, .spares_local = true},
    .net.rate = {200, .spares_local = true},
    .net.patience_seconds = 20,
    .net.buffers.limit = 512 << 20,
    .tables_an_hour = {300, .spares_local = true},
};

static _Noreturn void wrong_call(const char *complaint, const char *word)
{
    if (complaint)
        log_line("%s, not \"%s\"", complaint, word);
    (void)fputs("Try \"fogtable --help\".\n", stderr);
    exit(EXIT_WRONG_CALL);
}

static int read_limit(const char *word)
{
    int limit = 0;
    if (!parse_int(word, &limit) || limit < 0)
        wrong_call("a --max flag takes a number", word);
    return limit;
}

static Quota read_quota(const char *word)
{
    return (Quota){.limit = read_limit(word)};
}

static const char *read_store(const char *word)
{
    if (!store_is_shared(word)) {
        log_line(
            "--store and --move-to take an address such as postgres://fogtable@localhost/fogtable");
        wrong_call(NULL, NULL); /* The word may hold a password. */
    }
    return word;
}

static int read_expiry(const char *word)
{
    static const struct {
        const char *unit;
        int seconds;
    } units[] = {{"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}};
    char *unit;
    long count = strtol(word, &unit, 10);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (same(unit, units[i].unit) && count > 0 && count <= INT32_MAX / units[i].seconds)
            return (int)count * units[i].seconds;
    if (!same(word, "never"))
        wrong_call("--expire takes \"never\", or a number and s, m, h or d, such as 90d", word);
    return 0;
}

/* These complaints repeat no word, which may hold a secret. */
static void check_outside_servers(const HostSettings *host)
{
    if (!host->relays.turn[0] != !host->relays.secret)
        log_line("--turn and --turn-secret go together");
    else if (host->webhook && !is_web_address(host->webhook))
        log_line("--webhook takes a URL that starts with http:// or https://");
    else
        return;
    wrong_call(NULL, NULL);
}

static Settings read_flags(int count, char **words)
{
    static const struct option flags[] = {
        {"listen", required_argument, NULL, 'l'},
        {"data", required_argument, NULL, 'd'},
        {"store", required_argument, NULL, 'S'},
        {"move-to", required_argument, NULL, 'M'},
        {"expire", required_argument, NULL, 'E'},
        {"modules", required_argument, NULL, 'm'},
        {"idle", required_argument, NULL, 'i'},
        {"max-sockets", required_argument, NULL, 's'},
        {"max-tables", required_argument, NULL, 'T'},
        {"max-connections", required_argument, NULL, 'c'},
        {"max-rate", required_argument, NULL, 'r'},
        {"max-buffers", required_argument, NULL, 'b'},
        {"patience", required_argument, NULL, 'p'},
        {"lan", no_argument, NULL, 'L'},
        {"stun", required_argument, NULL, 'u'},
        {"turn", required_argument, NULL, 'U'},
        {"turn-secret", required_argument, NULL, 'x'},
        {"webhook", required_argument, NULL, 'W'},
        {"new-token", no_argument, NULL, 't'},
        {"workshop", required_argument, NULL, 'w'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {0},
    };
    Settings settings = {.host = {"data", "modules", .idle_seconds = 300},
                         .quotas = default_quotas};
    Limits *limits = &settings.quotas.net;
    for (int flag; (flag = getopt_long(count, words, "h", flags, NULL)) != -1;) {
        switch (flag) {
        case 'l':
            if (!is_listening_address(optarg))
                wrong_call("--listen takes HOST:PORT, such as 127.0.0.1:8080 or [::1]:8080",
                           optarg);
            settings.address = optarg;
            break;
        case 'd':
            settings.host.data_folder = optarg;
            break;
        case 'S':
            settings.host.store = read_store(optarg);
            break;
        case 'M':
            settings.move_to = read_store(optarg);
            break;
        case 'E':
            settings.host.expiry_seconds = read_expiry(optarg);
            break;
        case 'm':
            settings.host.modules_folder = optarg;
            break;
        case 'i':
            if (!parse_int(optarg, &settings.host.idle_seconds) || settings.host.idle_seconds < 0)
                wrong_call("--idle takes a number of seconds", optarg);
            break;
        case 's':
            limits->sockets = read_quota(optarg);
            break;
        case 'T':
            settings.quotas.tables_an_hour = read_quota(optarg);
            break;
        case 'c':
            limits->connections = read_quota(optarg);
            break;
        case 'r':
            limits->rate = read_quota(optarg);
            break;
        case 'b':
            limits->buffers.limit = (size_t)read_limit(optarg) << 20;
            break;
        case 'p':
            if (!parse_int(optarg, &limits->patience_seconds) || limits->patience_seconds < 1)
                wrong_call("--patience takes a number of seconds from 1", optarg);
            break;
        case 'L':
            settings.serves_lan = true;
            break;
        case 'u':
            if (!relays_add_stun(&settings.host.relays, optarg))
                wrong_call("--stun takes stun:HOST[:PORT], up to 8 times", optarg);
            break;
        case 'U':
            if (!relays_add_turn(&settings.host.relays, optarg))
                wrong_call("--turn takes turn[s]:HOST[:PORT][?transport=tcp], up to 8 times",
                           optarg);
            break;
        case 'x':
            settings.host.relays.secret = *optarg ? optarg : NULL;
            break;
        case 'W':
            settings.host.webhook = optarg;
            break;
        case 't':
            settings.host.renews_token = true;
            break;
        case 'w':
            settings.host.workshop_folder = optarg;
            break;
        case 'h':
            (void)fputs(help, stdout);
            exit(EXIT_SUCCESS);
        case 'v':
            (void)puts("fogtable " FOGTABLE_VERSION);
            exit(EXIT_SUCCESS);
        default:
            wrong_call(NULL, NULL); /* getopt has said what is wrong. */
        }
    }
    if (optind < count)
        wrong_call("only flags are taken", words[optind]);
    check_outside_servers(&settings.host);
    if (!settings.address)
        settings.address = settings.serves_lan ? "0.0.0.0:8080" : "127.0.0.1:8080";
    return settings;
}

static void prepare_process(void)
{
    umask(S_IRWXG | S_IRWXO); /* The data folder holds every hidden card. */
    /* A write to a closed socket or past a file size limit is to fail, not to end the process. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    json_object_seed(0); /* before there are threads */
    /* Left to itself, malloc moves large blocks to the heap, which uploads then fill with holes. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
    spares_keep();

    struct rlimit descriptors;
    if (getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
        descriptors.rlim_cur =
            descriptors.rlim_max < MAX_DESCRIPTORS ? descriptors.rlim_max : MAX_DESCRIPTORS;
        (void)setrlimit(RLIMIT_NOFILE, &descriptors);
    }
}

static void stop_loop(uv_signal_t *watcher, int signal_number)
{
    (void)signal_number;
    uv_stop(watcher->loop);
}

static void write_greeting(const Host *host, const Net *net, bool serves_lan, Buffer *greeting)
{
    Buffer address = {0};
    if (serves_lan && lan_address(net_port(net), &address))
        buffer_add_string(&address, "/");
    else if (serves_lan)
        log_line("this machine is on no network yet; once it is, its club page shows the address");
    const char *url = address.size ? address.bytes : net_url(net);
    buffer_format(greeting, "Fogtable is at %s%s\n", url, host->workshop ? "workshop" : "");
    if (*host->keyring.new_token.text && !host->workshop)
        buffer_format(greeting,
                      "The operator's page is at %soperator#token=%s\n"
                      "Keep that link: it is shown only now. --new-token makes another.\n",
                      url, host->keyring.new_token.text);
    if (address.size) {
        buffer_add_string(&address, "club");
        buffer_format(greeting, "Players scan this, or open %s or http://fogtable.local:%d/club\n",
                      address.bytes, net_port(net));
        qr_as_text(address.bytes, greeting);
    }
    buffer_free(&address);
}

static void run_until_signal(uv_loop_t *loop, const char *greeting)
{
    static const int signals[] = {SIGINT, SIGTERM};
    static uv_signal_t watchers[COUNT_OF(signals)];
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        uv_signal_init(loop, &watchers[i]);
        uv_signal_start(&watchers[i], stop_loop, signals[i]);
    }
    (void)fputs(greeting, stdout);
    (void)fflush(stdout);
    uv_run(loop, UV_RUN_DEFAULT);
    /* From here on a second signal ends the process at once, which loses nothing acknowledged. */
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        uv_close((uv_handle_t *)&watchers[i], NULL);
}

static void hold_open(Host *host, Site *site, const Net *net, bool serves_lan)
{
    Refusal refusal;
    Buffer greeting = {0};
    Beacon *beacon = serves_lan ? beacon_start(net_port(net), &refusal) : NULL;
    if (serves_lan && !beacon)
        log_line("cannot announce the server by mDNS: %s", refusal.reason);
    if (serves_lan)
        site_serve_lan(site, net_port(net));
    if (!keyring_keep_token(&host->keyring, host->journal_store, &refusal))
        log_line("the operator's token cannot be saved, and holds only for this run: %s",
                 refusal.reason);
    write_greeting(host, net, serves_lan, &greeting);
    malloc_trim(0); /* what reading the modules has left */
    run_until_signal(host->loop, greeting.bytes);
    buffer_free(&greeting);
    beacon_stop(beacon);
}

static bool serve(Host *host, const Settings *settings)
{
    const char *address = settings->address;
    Refusal refusal;
    Site *site = site_open(host, settings->quotas);
    Net *net = net_open(host->loop, address, site_service(site), &refusal);
    if (net) {
        hold_open(host, site, net, settings->serves_lan);
        host_close(host);
        site_close(site);
        net_close(net);
        uv_run(host->loop, UV_RUN_DEFAULT); /* The last commits end here. */
        net_free(net);
    } else {
        log_line("cannot listen on %s: %s", address, refusal.reason);
        host_close(host);
    }
    site_free(site);
    return net != NULL;
}

int main(int count, char **words)
{
    Settings settings = read_flags(count, words);
    prepare_process();
    uv_loop_t loop;
    if (sodium_init() < 0 || uv_loop_init(&loop) != 0) {
        log_line("cannot start: the system gives no randomness or no event loop");
        return EXIT_FAILURE;
    }

    Refusal refusal;
    if (settings.move_to)
        return move_folder(settings.host.data_folder, settings.move_to) ? EXIT_SUCCESS
                                                                        : EXIT_FAILURE;
    char *scratch = settings.host.workshop_folder ? folder_make_scratch() : NULL;
    if (scratch)
        settings.host =
            (HostSettings){scratch, NULL, .workshop_folder = settings.host.workshop_folder};
    Host *host = host_open(&loop, &settings.host, &refusal);
    bool has_served = host && serve(host, &settings);
    if (host)
        host_free(host);
    else
        log_line("%s", refusal.reason);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    folder_remove_scratch(scratch);
    return has_served ? EXIT_SUCCESS : EXIT_FAILURE;
}
