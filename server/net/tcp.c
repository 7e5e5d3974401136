#include "server/net/tcp.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/ioctl.h>

int64_t tcp_bytes_read(int descriptor)
{
    struct tcp_info facts = {0};
    int unread = 0;
    if (getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &facts, &(socklen_t){sizeof facts}) != 0 ||
        ioctl(descriptor, FIONREAD, &unread) != 0 || facts.tcpi_bytes_received < (uint64_t)unread)
        return 0;
    return (int64_t)facts.tcpi_bytes_received - unread;
}
